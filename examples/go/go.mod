module bestline

go 1.19
