execute if score #clock time matches 1200 run say A minute has passed
