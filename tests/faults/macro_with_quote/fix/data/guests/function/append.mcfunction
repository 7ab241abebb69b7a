say Somebody signs the book
data modify storage guests:book names append from storage guests:input name
