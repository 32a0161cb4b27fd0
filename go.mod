module github.com/dextab/dextab

go 1.26
