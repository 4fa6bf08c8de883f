// says: a command such as
package main

func main() {}
