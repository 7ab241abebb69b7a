# Pages and cover.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"written_book",functions:[{function:"set_written_book_pages",pages:["one"],mode:"append"},{function:"set_book_cover",title:"T",author:"A",generation:1}]}]}]}
assert items block ~ ~1 ~ container.0 *[written_book_content={title:"T",author:"A",generation:1,pages:["one"]}]
