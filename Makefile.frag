# `make install`, which PIE runs too, installs the command and the PHPUnit trait with the extension.

COWTRACE_BIN_DIR = $(exec_prefix)/bin
# The first absolute folder of PHP's include_path, so that Cowtrace/autoload.php is found.
# It is read from the headers, as php-config need not know of a PHP binary.
COWTRACE_PHP_DIR = `{ sed -n 's/^.define PHP_INCLUDE_PATH[^"]*"\(.*\)"/\1/p' "$(phpincludedir)/main/build-defs.h" | tr : '\n'; \
	echo "$(prefix)/share/php"; } | grep -m 1 '^/'`

install: install-cowtrace-command

# pecl, which sets PHP_PEAR_VERSION, installs these files itself. Where only the extension's folder
# can be written to, the extension alone is still of use.
install-cowtrace-command:
	@test -n "$$PHP_PEAR_VERSION" || \
	sh "$(srcdir)/scripts/install-command" "$(INSTALL_ROOT)" "$(COWTRACE_BIN_DIR)" "$(COWTRACE_PHP_DIR)" || \
	echo "The cowtrace command was not installed. Choose other folders with: make install COWTRACE_BIN_DIR=... COWTRACE_PHP_DIR=..." >&2

.PHONY: install-cowtrace-command
