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

  PHP_NEW_EXTENSION([cowtrace], m4_normalize([
    php_cowtrace.c
    src/api/automatic.c
    src/api/functions.c
    src/api/inspect.c
    src/api/settings.c
    src/diagnose/causes.c
    src/diagnose/diagnose.c
    src/diagnose/expression.c
    src/diagnose/facts.c
    src/diagnose/facts_result.c
    src/diagnose/holders.c
    src/diagnose/naming.c
    src/diagnose/path.c
    src/diagnose/roots.c
    src/diagnose/scan.c
    src/diagnose/scan_frame.c
    src/engine/containers.c
    src/engine/detour.c
    src/engine/frames.c
    src/engine/native.c
    src/engine/operands.c
    src/engine/oplines.c
    src/engine/prologue.c
    src/engine/teardown.c
    src/observe/arrays.c
    src/observe/builtins.c
    src/observe/calls.c
    src/observe/copies.c
    src/observe/exhaustion.c
    src/observe/handlers.c
    src/observe/hooks.c
    src/observe/loops.c
    src/observe/predict.c
    src/observe/rebuilds.c
    src/observe/steps.c
    src/observe/strings.c
    src/observe/trace.c
    src/record/code.c
    src/record/record.c
    src/record/site.c
    src/record/stacks.c
    src/record/table.c
    src/report/coverage.c
    src/report/document.c
    src/report/save.c
    src/report/summary.c
    src/report/text.c
    src/report/writer.c
  ]), [$ext_shared], [],
    [-std=gnu11 -D_GNU_SOURCE -fvisibility=hidden -fno-tree-vectorize -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1])

  for cowtrace_layer in api diagnose engine observe record report; do
    PHP_ADD_BUILD_DIR([$ext_builddir/src/$cowtrace_layer])
  done
  PHP_ADD_EXTENSION_DEP([cowtrace], [json])
  PHP_ADD_EXTENSION_DEP([cowtrace], [spl])
fi
