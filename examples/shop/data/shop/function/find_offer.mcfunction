$execute unless data storage shop:catalog offers[{number: $(number)}] run \
    return run tellraw @s {text: "There is no offer $(number).", color: "red"}
$function shop:buy with storage shop:catalog offers[{number: $(number)}]
