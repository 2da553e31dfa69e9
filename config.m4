PHP_ARG_ENABLE([cowtrace],
  [whether to enable cowtrace],
  [AS_HELP_STRING([--enable-cowtrace], [Enable copy-on-write tracing])])

PHP_ARG_WITH([libunwind],
  [whether cowtrace uses libunwind],
  [AS_HELP_STRING([--without-libunwind], [cowtrace: build without native stacks])],
  [auto],
  [no])

if test "$PHP_COWTRACE" != "no"; then
  if test "$PHP_LIBUNWIND" != "no"; then
    PKG_CHECK_MODULES([LIBUNWIND], [libunwind], [
      PHP_EVAL_INCLINE([$LIBUNWIND_CFLAGS])
      PHP_EVAL_LIBLINE([$LIBUNWIND_LIBS], [COWTRACE_SHARED_LIBADD])
      AC_DEFINE([HAVE_COWTRACE_LIBUNWIND], [1], [Whether cowtrace has libunwind])
    ], [
      if test "$PHP_LIBUNWIND" = "auto"; then
        AC_MSG_WARN([libunwind was not found, so there will be no native stacks])
      else
        AC_MSG_ERROR([libunwind was not found: install libunwind-dev, or use --without-libunwind])
      fi
    ])
  fi
  PHP_SUBST([COWTRACE_SHARED_LIBADD])

  dnl Patch releases of every branch have gained this, so no version number tells.
  cowtrace_saved_cppflags=$CPPFLAGS
  CPPFLAGS="$CPPFLAGS $INCLUDES -D_GNU_SOURCE"
  AC_CHECK_DECL([zend_on_hard_exit],
    [AC_DEFINE([HAVE_COWTRACE_HARD_EXIT_HOOK], [1], [Whether PHP has zend_on_hard_exit])],
    [], [[#include "php.h"]])
  CPPFLAGS=$cowtrace_saved_cppflags

  cowtrace_sources=$(cd "PHP_EXT_SRCDIR([cowtrace])" && echo src/*/*.c)
  PHP_NEW_EXTENSION([cowtrace], [php_cowtrace.c $cowtrace_sources], [$ext_shared], [],
    [-std=gnu11 -D_GNU_SOURCE -fvisibility=hidden -fno-tree-vectorize -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1])

  for cowtrace_layer in advice api engine heap holders observe record report snapshot source summary trend; do
    PHP_ADD_BUILD_DIR([$ext_builddir/src/$cowtrace_layer])
  done
  PHP_ADD_MAKEFILE_FRAGMENT
  PHP_ADD_EXTENSION_DEP([cowtrace], [json])
  PHP_ADD_EXTENSION_DEP([cowtrace], [spl])
fi
