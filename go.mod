module snakeduel

go 1.26.8
