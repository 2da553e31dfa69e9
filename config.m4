PHP_ARG_ENABLE([cowtrace],
  [whether to enable cowtrace],
  [AS_HELP_STRING([--enable-cowtrace], [Enable copy-on-write tracing])])

PHP_ARG_WITH([libunwind],
  [whether cowtrace uses libunwind],
  [AS_HELP_STRING([--without-libunwind], [cowtrace: build without native stacks])],
  [auto],
  [no])

if test "$PHP_COWTRACE" != "no"; then
  AS_CASE([$host_os], [linux*], [], [AC_MSG_ERROR([cowtrace needs Linux])])

  if test "$PHP_LIBUNWIND" != "no"; then
    PKG_CHECK_MODULES([LIBUNWIND], [libunwind], [
      PHP_EVAL_INCLINE([$LIBUNWIND_CFLAGS])
      dnl It is opened when it is needed, not linked: see src/engine/native.c.
      for cowtrace_flag in $LIBUNWIND_LIBS; do
        AS_CASE([$cowtrace_flag], [-L*], [PHP_EVAL_LIBLINE([$cowtrace_flag], [COWTRACE_SHARED_LIBADD])])
      done
      AC_DEFINE([HAVE_COWTRACE_LIBUNWIND], [1], [Whether cowtrace has libunwind])
    ], [
      if test "$PHP_LIBUNWIND" = "auto"; then
        AC_MSG_WARN([libunwind was not found, so there will be no native stacks])
      else
        AC_MSG_ERROR([libunwind was not found: install libunwind-dev, or use --without-libunwind])
      fi
    ])
  fi

  dnl See src/engine/own_malloc.c.
  for cowtrace_symbol in malloc calloc realloc free __zend_malloc __zend_calloc __zend_realloc _safe_malloc _safe_realloc; do
    COWTRACE_SHARED_LIBADD="$COWTRACE_SHARED_LIBADD -Wl,--wrap=$cowtrace_symbol"
  done
  PHP_SUBST([COWTRACE_SHARED_LIBADD])

  cowtrace_sources=$(cd "PHP_EXT_SRCDIR([cowtrace])" && echo src/*/*.c)
  PHP_NEW_EXTENSION([cowtrace], [php_cowtrace.c $cowtrace_sources], [$ext_shared], [],
    [-std=gnu11 -D_GNU_SOURCE -fvisibility=hidden -fno-tree-vectorize -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1])

  for cowtrace_layer in $(cd "PHP_EXT_SRCDIR([cowtrace])" && echo src/*); do
    PHP_ADD_BUILD_DIR([$ext_builddir/$cowtrace_layer])
  done

  dnl Objects of an earlier build may be for another PHP, and their .dep files may name headers that
  dnl are gone. Neither make nor `phpize --clean` would notice. scripts/build keeps track by itself.
  if test -z "$COWTRACE_KEEP_OBJECTS"; then
    for cowtrace_folder in "$ext_builddir" "$ext_builddir"/src/*; do
      rm -rf "$cowtrace_folder"/.libs "$cowtrace_folder"/*.lo "$cowtrace_folder"/*.la "$cowtrace_folder"/*.dep
    done
  fi

  PHP_ADD_MAKEFILE_FRAGMENT
  PHP_ADD_EXTENSION_DEP([cowtrace], [json])
  PHP_ADD_EXTENSION_DEP([cowtrace], [spl])
fi
