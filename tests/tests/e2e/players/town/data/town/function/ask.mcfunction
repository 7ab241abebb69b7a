dialog show @a town:plot
