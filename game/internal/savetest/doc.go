// Package savetest holds the tests of saving, loading, replaying and forking
// that cross packages: through the console's commands, and on the program itself.
package savetest
