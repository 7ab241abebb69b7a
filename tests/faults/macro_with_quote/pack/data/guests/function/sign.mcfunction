function guests:append with storage guests:input
