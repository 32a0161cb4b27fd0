/** It is no part of the app, and would not compile without its library. */
class NotesTest extends org.missing.TestCase {}
