say The race is over
scoreboard players reset #race timer
