# Pages are plain strings.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"writable_book",functions:[{function:"set_writable_book_pages",pages:["one"],mode:"append"}]}]}]}
assert items block ~ ~1 ~ container.0 *[writable_book_content={pages:["one"]}]
