// Prints each finished chunk of a region file as a line of JSON: its place, and its blocks as runs in y, z, x order.
const [file, release] = process.argv.slice(2)
const RegionFile = require('prismarine-provider-anvil/src/region')
const { nbtChunkToPrismarineChunk } = require('prismarine-provider-anvil').chunk(release)
const Block = require('prismarine-block')(release)

function describe (state) {
  const block = Block.fromStateId(state, 0)
  const properties = Object.entries(block.getProperties()).map(([key, value]) => `${key}=${value}`)
  return `minecraft:${block.name}` + (properties.length ? `[${properties.sort().join(',')}]` : '')
}

function runsOf (chunk) {
  const runs = []
  for (let at = 0; at < 384 * 256; at++) {
    const state = chunk.getBlockStateId({ x: at & 15, z: (at >> 4) & 15, y: (at >> 8) - 64 })
    if (runs.at(-1)?.[0] === state) runs.at(-1)[1]++
    else runs.push([state, 1])
  }
  return runs.map(([state, length]) => [describe(state), length])
}

async function main () {
  const region = new RegionFile(file)
  await region.initialize()
  for (let index = 0; index < 1024; index++) {
    const saved = region.hasChunk(index & 31, index >> 5) && await region.read(index & 31, index >> 5)
    if (!saved || !/^(minecraft:)?full$/.test(saved.value.Status.value)) continue
    const place = [saved.value.xPos.value, saved.value.zPos.value]
    console.log(JSON.stringify([place, runsOf(nbtChunkToPrismarineChunk(saved))]))
  }
  await region.close()
}

main()
