// says: a command such as
fun main() = println("Alice")
