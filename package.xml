<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0"
         xmlns:tasks="http://pear.php.net/dtd/tasks-1.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://pear.php.net/dtd/tasks-1.0 http://pear.php.net/dtd/tasks-1.0.xsd http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
 <name>cowtrace</name>
 <channel>pecl.php.net</channel>
 <summary>Shows where PHP copies arrays and strings, and why</summary>
 <description>cowtrace reports which line copied an array or a string, how much it copied, who else held the value and what to change.</description>
 <lead>
  <name>The cowtrace developers</name>
  <user>cowtrace</user>
  <email/>
  <active>yes</active>
 </lead>
 <date>2026-12-25</date>
 <version>
  <release>0.1.0</release>
  <api>0.1.0</api>
 </version>
 <stability>
  <release>beta</release>
  <api>beta</api>
 </stability>
 <license filesource="LICENSE">MIT</license>
 <notes>First release.</notes>
 <!-- scripts/package-files writes the contents and the filelist. -->
 <contents>
  <dir name="/">
   <file name="Makefile.frag" role="src"/>
   <file name="config.m4" role="src"/>
   <file name="php_cowtrace.c" role="src"/>
   <file name="php_cowtrace.h" role="src"/>
   <file name="scripts/install-command" role="src"/>
   <file name="src/api/automatic.c" role="src"/>
   <file name="src/api/automatic.h" role="src"/>
   <file name="src/api/functions.c" role="src"/>
   <file name="src/api/functions.h" role="src"/>
   <file name="src/api/heap.c" role="src"/>
   <file name="src/api/inspect.c" role="src"/>
   <file name="src/api/label.c" role="src"/>
   <file name="src/api/label.h" role="src"/>
   <file name="src/api/log.c" role="src"/>
   <file name="src/api/log.h" role="src"/>
   <file name="src/api/misplaced.c" role="src"/>
   <file name="src/api/misplaced.h" role="src"/>
   <file name="src/api/settings.c" role="src"/>
   <file name="src/api/settings.h" role="src"/>
   <file name="src/api/signals.c" role="src"/>
   <file name="src/api/signals.h" role="src"/>
   <file name="src/api/words.c" role="src"/>
   <file name="src/diagnose/advise.c" role="src"/>
   <file name="src/diagnose/advise.h" role="src"/>
   <file name="src/diagnose/causes.c" role="src"/>
   <file name="src/diagnose/causes.h" role="src"/>
   <file name="src/diagnose/diagnose.c" role="src"/>
   <file name="src/diagnose/diagnose.h" role="src"/>
   <file name="src/diagnose/facts.c" role="src"/>
   <file name="src/diagnose/facts.h" role="src"/>
   <file name="src/diagnose/garbage.c" role="src"/>
   <file name="src/diagnose/garbage.h" role="src"/>
   <file name="src/diagnose/growth.c" role="src"/>
   <file name="src/diagnose/growth.h" role="src"/>
   <file name="src/diagnose/holders.c" role="src"/>
   <file name="src/diagnose/holders.h" role="src"/>
   <file name="src/diagnose/hops.c" role="src"/>
   <file name="src/diagnose/hops.h" role="src"/>
   <file name="src/diagnose/listing.c" role="src"/>
   <file name="src/diagnose/listing.h" role="src"/>
   <file name="src/diagnose/making.c" role="src"/>
   <file name="src/diagnose/naming.c" role="src"/>
   <file name="src/diagnose/naming.h" role="src"/>
   <file name="src/diagnose/origin.c" role="src"/>
   <file name="src/diagnose/path.c" role="src"/>
   <file name="src/diagnose/path.h" role="src"/>
   <file name="src/diagnose/picture.c" role="src"/>
   <file name="src/diagnose/picture.h" role="src"/>
   <file name="src/diagnose/release.c" role="src"/>
   <file name="src/diagnose/repetition.c" role="src"/>
   <file name="src/diagnose/repetition.h" role="src"/>
   <file name="src/diagnose/route_names.c" role="src"/>
   <file name="src/diagnose/route_names.h" role="src"/>
   <file name="src/diagnose/rules.h" role="src"/>
   <file name="src/diagnose/rules_arguments.c" role="src"/>
   <file name="src/diagnose/rules_cutting.c" role="src"/>
   <file name="src/diagnose/rules_growing.c" role="src"/>
   <file name="src/diagnose/rules_holders.c" role="src"/>
   <file name="src/diagnose/rules_loops.c" role="src"/>
   <file name="src/diagnose/rules_results.c" role="src"/>
   <file name="src/diagnose/rules_write_back.c" role="src"/>
   <file name="src/diagnose/savings.c" role="src"/>
   <file name="src/diagnose/savings.h" role="src"/>
   <file name="src/diagnose/scan.c" role="src"/>
   <file name="src/diagnose/scan.h" role="src"/>
   <file name="src/diagnose/scan_order.c" role="src"/>
   <file name="src/diagnose/scan_order.h" role="src"/>
   <file name="src/diagnose/sighting.h" role="src"/>
   <file name="src/diagnose/sketch.c" role="src"/>
   <file name="src/diagnose/sketch.h" role="src"/>
   <file name="src/diagnose/verdict.c" role="src"/>
   <file name="src/diagnose/verdict.h" role="src"/>
   <file name="src/diagnose/waste.c" role="src"/>
   <file name="src/diagnose/waste.h" role="src"/>
   <file name="src/engine/allocator.c" role="src"/>
   <file name="src/engine/allocator.h" role="src"/>
   <file name="src/engine/c_stack.c" role="src"/>
   <file name="src/engine/c_stack.h" role="src"/>
   <file name="src/engine/clock.c" role="src"/>
   <file name="src/engine/clock.h" role="src"/>
   <file name="src/engine/compat.h" role="src"/>
   <file name="src/engine/containers.c" role="src"/>
   <file name="src/engine/containers.h" role="src"/>
   <file name="src/engine/copying.c" role="src"/>
   <file name="src/engine/copying.h" role="src"/>
   <file name="src/engine/cpu.h" role="src"/>
   <file name="src/engine/detour.c" role="src"/>
   <file name="src/engine/detour.h" role="src"/>
   <file name="src/engine/exits.c" role="src"/>
   <file name="src/engine/exits.h" role="src"/>
   <file name="src/engine/footprint.c" role="src"/>
   <file name="src/engine/footprint.h" role="src"/>
   <file name="src/engine/frames.c" role="src"/>
   <file name="src/engine/frames.h" role="src"/>
   <file name="src/engine/imports.c" role="src"/>
   <file name="src/engine/imports.h" role="src"/>
   <file name="src/engine/interrupt.c" role="src"/>
   <file name="src/engine/interrupt.h" role="src"/>
   <file name="src/engine/mapped.c" role="src"/>
   <file name="src/engine/mapped.h" role="src"/>
   <file name="src/engine/memory_limit.c" role="src"/>
   <file name="src/engine/memory_limit.h" role="src"/>
   <file name="src/engine/native.c" role="src"/>
   <file name="src/engine/native.h" role="src"/>
   <file name="src/engine/operands.c" role="src"/>
   <file name="src/engine/operands.h" role="src"/>
   <file name="src/engine/oplines.c" role="src"/>
   <file name="src/engine/oplines.h" role="src"/>
   <file name="src/engine/predict.c" role="src"/>
   <file name="src/engine/predict.h" role="src"/>
   <file name="src/engine/prologue.c" role="src"/>
   <file name="src/engine/prologue.h" role="src"/>
   <file name="src/engine/properties.c" role="src"/>
   <file name="src/engine/properties.h" role="src"/>
   <file name="src/engine/shadow.c" role="src"/>
   <file name="src/engine/shadow.h" role="src"/>
   <file name="src/engine/signatures.c" role="src"/>
   <file name="src/engine/signatures.h" role="src"/>
   <file name="src/engine/sizes.h" role="src"/>
   <file name="src/engine/statements.h" role="src"/>
   <file name="src/engine/swap.c" role="src"/>
   <file name="src/engine/swap.h" role="src"/>
   <file name="src/engine/teardown.c" role="src"/>
   <file name="src/engine/teardown.h" role="src"/>
   <file name="src/engine/vm.h" role="src"/>
   <file name="src/heap/cycle.c" role="src"/>
   <file name="src/heap/cycle.h" role="src"/>
   <file name="src/heap/digests.c" role="src"/>
   <file name="src/heap/digests.h" role="src"/>
   <file name="src/heap/dominators.c" role="src"/>
   <file name="src/heap/dominators.h" role="src"/>
   <file name="src/heap/edges.c" role="src"/>
   <file name="src/heap/edges.h" role="src"/>
   <file name="src/heap/graph.c" role="src"/>
   <file name="src/heap/graph.h" role="src"/>
   <file name="src/heap/link.h" role="src"/>
   <file name="src/heap/objects.c" role="src"/>
   <file name="src/heap/objects.h" role="src"/>
   <file name="src/heap/reader.c" role="src"/>
   <file name="src/heap/reader.h" role="src"/>
   <file name="src/heap/resources.c" role="src"/>
   <file name="src/heap/resources.h" role="src"/>
   <file name="src/heap/retainers.c" role="src"/>
   <file name="src/heap/retainers.h" role="src"/>
   <file name="src/heap/roots.c" role="src"/>
   <file name="src/heap/roots.h" role="src"/>
   <file name="src/heap/roots_engine.c" role="src"/>
   <file name="src/heap/routes.c" role="src"/>
   <file name="src/heap/routes.h" role="src"/>
   <file name="src/heap/stack.c" role="src"/>
   <file name="src/heap/stack.h" role="src"/>
   <file name="src/observe/allocations.c" role="src"/>
   <file name="src/observe/allocations.h" role="src"/>
   <file name="src/observe/arrays.c" role="src"/>
   <file name="src/observe/arrays.h" role="src"/>
   <file name="src/observe/blame.c" role="src"/>
   <file name="src/observe/blame.h" role="src"/>
   <file name="src/observe/builtins.c" role="src"/>
   <file name="src/observe/builtins.h" role="src"/>
   <file name="src/observe/call_hook.c" role="src"/>
   <file name="src/observe/call_hook.h" role="src"/>
   <file name="src/observe/call_observer.c" role="src"/>
   <file name="src/observe/call_observer.h" role="src"/>
   <file name="src/observe/calls.c" role="src"/>
   <file name="src/observe/calls.h" role="src"/>
   <file name="src/observe/collector.c" role="src"/>
   <file name="src/observe/collector.h" role="src"/>
   <file name="src/observe/compilers.c" role="src"/>
   <file name="src/observe/compilers.h" role="src"/>
   <file name="src/observe/copies.c" role="src"/>
   <file name="src/observe/copies.h" role="src"/>
   <file name="src/observe/counting.c" role="src"/>
   <file name="src/observe/counting.h" role="src"/>
   <file name="src/observe/exhaustion.c" role="src"/>
   <file name="src/observe/exhaustion.h" role="src"/>
   <file name="src/observe/handlers.c" role="src"/>
   <file name="src/observe/handlers.h" role="src"/>
   <file name="src/observe/hooks.c" role="src"/>
   <file name="src/observe/hooks.h" role="src"/>
   <file name="src/observe/listeners.c" role="src"/>
   <file name="src/observe/listeners.h" role="src"/>
   <file name="src/observe/loops.c" role="src"/>
   <file name="src/observe/made.c" role="src"/>
   <file name="src/observe/made.h" role="src"/>
   <file name="src/observe/memory.c" role="src"/>
   <file name="src/observe/memory.h" role="src"/>
   <file name="src/observe/outcome.c" role="src"/>
   <file name="src/observe/outcome.h" role="src"/>
   <file name="src/observe/overdraft.c" role="src"/>
   <file name="src/observe/overdraft.h" role="src"/>
   <file name="src/observe/own_time.c" role="src"/>
   <file name="src/observe/own_time.h" role="src"/>
   <file name="src/observe/rebuilds.c" role="src"/>
   <file name="src/observe/rebuilds.h" role="src"/>
   <file name="src/observe/status.c" role="src"/>
   <file name="src/observe/status.h" role="src"/>
   <file name="src/observe/step_values.c" role="src"/>
   <file name="src/observe/step_values.h" role="src"/>
   <file name="src/observe/steps.c" role="src"/>
   <file name="src/observe/steps.h" role="src"/>
   <file name="src/observe/strings.c" role="src"/>
   <file name="src/observe/strings.h" role="src"/>
   <file name="src/observe/trace.c" role="src"/>
   <file name="src/observe/trace.h" role="src"/>
   <file name="src/record/advice.h" role="src"/>
   <file name="src/record/code.c" role="src"/>
   <file name="src/record/code.h" role="src"/>
   <file name="src/record/copy.h" role="src"/>
   <file name="src/record/cycle.h" role="src"/>
   <file name="src/record/diagnosis.c" role="src"/>
   <file name="src/record/diagnosis.h" role="src"/>
   <file name="src/record/ending.h" role="src"/>
   <file name="src/record/gaps.h" role="src"/>
   <file name="src/record/ledger.c" role="src"/>
   <file name="src/record/ledger.h" role="src"/>
   <file name="src/record/picture.c" role="src"/>
   <file name="src/record/picture.h" role="src"/>
   <file name="src/record/record.c" role="src"/>
   <file name="src/record/record.h" role="src"/>
   <file name="src/record/site.h" role="src"/>
   <file name="src/record/stacks.c" role="src"/>
   <file name="src/record/stacks.h" role="src"/>
   <file name="src/record/step.h" role="src"/>
   <file name="src/record/table.c" role="src"/>
   <file name="src/record/table.h" role="src"/>
   <file name="src/record/term.c" role="src"/>
   <file name="src/record/term.h" role="src"/>
   <file name="src/report/coverage.c" role="src"/>
   <file name="src/report/coverage.h" role="src"/>
   <file name="src/report/diagnosis.c" role="src"/>
   <file name="src/report/diagnosis.h" role="src"/>
   <file name="src/report/document.c" role="src"/>
   <file name="src/report/document.h" role="src"/>
   <file name="src/report/english.c" role="src"/>
   <file name="src/report/english.h" role="src"/>
   <file name="src/report/english/advice.def" role="src"/>
   <file name="src/report/english/all.def" role="src"/>
   <file name="src/report/english/memory.def" role="src"/>
   <file name="src/report/english/notes.def" role="src"/>
   <file name="src/report/english/summary.def" role="src"/>
   <file name="src/report/english/verdict.def" role="src"/>
   <file name="src/report/fields.h" role="src"/>
   <file name="src/report/findings.c" role="src"/>
   <file name="src/report/findings.h" role="src"/>
   <file name="src/report/limits.c" role="src"/>
   <file name="src/report/limits.h" role="src"/>
   <file name="src/report/loaded.c" role="src"/>
   <file name="src/report/loaded.h" role="src"/>
   <file name="src/report/memory.c" role="src"/>
   <file name="src/report/memory.h" role="src"/>
   <file name="src/report/ranking.c" role="src"/>
   <file name="src/report/ranking.h" role="src"/>
   <file name="src/report/reading.c" role="src"/>
   <file name="src/report/reading.h" role="src"/>
   <file name="src/report/review.c" role="src"/>
   <file name="src/report/review.h" role="src"/>
   <file name="src/report/save.c" role="src"/>
   <file name="src/report/save.h" role="src"/>
   <file name="src/report/screen.c" role="src"/>
   <file name="src/report/screen.h" role="src"/>
   <file name="src/report/sources.c" role="src"/>
   <file name="src/report/sources.h" role="src"/>
   <file name="src/report/steps.c" role="src"/>
   <file name="src/report/steps.h" role="src"/>
   <file name="src/report/summary.c" role="src"/>
   <file name="src/report/summary.h" role="src"/>
   <file name="src/report/summary_memory.c" role="src"/>
   <file name="src/report/summary_sites.c" role="src"/>
   <file name="src/report/term.c" role="src"/>
   <file name="src/report/term.h" role="src"/>
   <file name="src/report/text.c" role="src"/>
   <file name="src/report/text.h" role="src"/>
   <file name="src/report/verdict.c" role="src"/>
   <file name="src/report/verdict.h" role="src"/>
   <file name="src/report/writer.c" role="src"/>
   <file name="src/report/writer.h" role="src"/>
   <file name="src/source/body.c" role="src"/>
   <file name="src/source/body.h" role="src"/>
   <file name="src/source/effects.c" role="src"/>
   <file name="src/source/effects.h" role="src"/>
   <file name="src/source/flow.c" role="src"/>
   <file name="src/source/flow.h" role="src"/>
   <file name="src/source/line.c" role="src"/>
   <file name="src/source/line.h" role="src"/>
   <file name="src/source/node.c" role="src"/>
   <file name="src/source/node.h" role="src"/>
   <file name="src/source/place.c" role="src"/>
   <file name="src/source/place.h" role="src"/>
   <file name="src/source/read_edges.c" role="src"/>
   <file name="src/source/read_nodes.c" role="src"/>
   <file name="src/source/reader.h" role="src"/>
   <file name="src/source/slot.c" role="src"/>
   <file name="src/source/slot.h" role="src"/>
   <file name="src/source/spelling.c" role="src"/>
   <file name="src/source/spelling.h" role="src"/>
   <file name="stubs/cowtrace.stub.php" role="src"/>
   <file name="stubs/cowtrace_arginfo.h" role="src"/>
   <file name="lib/Application.php" role="data"/>
   <file name="lib/AssertsCopies.php" role="data"/>
   <file name="lib/Command/Check.php" role="data"/>
   <file name="lib/Command/Command.php" role="data"/>
   <file name="lib/Command/Diff.php" role="data"/>
   <file name="lib/Command/Explain.php" role="data"/>
   <file name="lib/Command/Merge.php" role="data"/>
   <file name="lib/Command/Presentation.php" role="data"/>
   <file name="lib/Command/Report.php" role="data"/>
   <file name="lib/Command/Run.php" role="data"/>
   <file name="lib/Command/RunsScript.php" role="data"/>
   <file name="lib/Command/View.php" role="data"/>
   <file name="lib/Console/Arguments.php" role="data"/>
   <file name="lib/Console/Destination.php" role="data"/>
   <file name="lib/Console/FileName.php" role="data"/>
   <file name="lib/Console/OutputFile.php" role="data"/>
   <file name="lib/Console/Palette.php" role="data"/>
   <file name="lib/Console/Printable.php" role="data"/>
   <file name="lib/Console/Progress.php" role="data"/>
   <file name="lib/Console/Quantity.php" role="data"/>
   <file name="lib/Console/Stream.php" role="data"/>
   <file name="lib/Console/Style.php" role="data"/>
   <file name="lib/Failure.php" role="data"/>
   <file name="lib/Format/Callgrind.php" role="data"/>
   <file name="lib/Format/Changes.php" role="data"/>
   <file name="lib/Format/Difference.php" role="data"/>
   <file name="lib/Format/Explanation.php" role="data"/>
   <file name="lib/Format/FlamePaths.php" role="data"/>
   <file name="lib/Format/Folded.php" role="data"/>
   <file name="lib/Format/Format.php" role="data"/>
   <file name="lib/Format/Html.php" role="data"/>
   <file name="lib/Format/Json.php" role="data"/>
   <file name="lib/Format/MemoryChanges.php" role="data"/>
   <file name="lib/Format/Pprof.php" role="data"/>
   <file name="lib/Format/Protobuf.php" role="data"/>
   <file name="lib/Format/Sarif.php" role="data"/>
   <file name="lib/Format/Tag.php" role="data"/>
   <file name="lib/Format/Text.php" role="data"/>
   <file name="lib/Leak.php" role="data"/>
   <file name="lib/Page/Anchors.php" role="data"/>
   <file name="lib/Page/CallTree.php" role="data"/>
   <file name="lib/Page/Callers.php" role="data"/>
   <file name="lib/Page/Figure.php" role="data"/>
   <file name="lib/Page/Files.php" role="data"/>
   <file name="lib/Page/Header.php" role="data"/>
   <file name="lib/Page/Memory.php" role="data"/>
   <file name="lib/Page/Retainers.php" role="data"/>
   <file name="lib/Page/RunFacts.php" role="data"/>
   <file name="lib/Page/Shapes.php" role="data"/>
   <file name="lib/Page/Sites.php" role="data"/>
   <file name="lib/Page/Terms.php" role="data"/>
   <file name="lib/Php/Ending.php" role="data"/>
   <file name="lib/Php/Extension.php" role="data"/>
   <file name="lib/Php/Interpreter.php" role="data"/>
   <file name="lib/Php/Process.php" role="data"/>
   <file name="lib/Php/Restart.php" role="data"/>
   <file name="lib/Php/Signals.php" role="data"/>
   <file name="lib/Php/TracedRun.php" role="data"/>
   <file name="lib/Report/Budget.php" role="data"/>
   <file name="lib/Report/CallerCharge.php" role="data"/>
   <file name="lib/Report/Change.php" role="data"/>
   <file name="lib/Report/Comparison.php" role="data"/>
   <file name="lib/Report/Direction.php" role="data"/>
   <file name="lib/Report/Excused.php" role="data"/>
   <file name="lib/Report/FrameTable.php" role="data"/>
   <file name="lib/Report/Head.php" role="data"/>
   <file name="lib/Report/Inputs.php" role="data"/>
   <file name="lib/Report/Key.php" role="data"/>
   <file name="lib/Report/Merger.php" role="data"/>
   <file name="lib/Report/Names.php" role="data"/>
   <file name="lib/Report/Paths.php" role="data"/>
   <file name="lib/Report/Reader.php" role="data"/>
   <file name="lib/Report/Retainers.php" role="data"/>
   <file name="lib/Report/RowTable.php" role="data"/>
   <file name="lib/Report/Schema.php" role="data"/>
   <file name="lib/Report/SiteList.php" role="data"/>
   <file name="lib/Report/SiteTable.php" role="data"/>
   <file name="lib/Report/Source.php" role="data"/>
   <file name="lib/Report/Stacks.php" role="data"/>
   <file name="lib/Report/Sum.php" role="data"/>
   <file name="lib/Report/Verdict.php" role="data"/>
   <file name="lib/assets/page.licences.txt" role="data"/>
   <file name="lib/assets/page.min.css" role="data"/>
   <file name="lib/assets/page.min.js" role="data"/>
   <file name="lib/autoload.php" role="php" baseinstalldir="Cowtrace">
    <tasks:replace type="pear-config" from="@data_dir@" to="data_dir"/>
   </file>
   <file name="LICENSE" role="doc"/>
   <file name="README.md" role="doc"/>
   <file name="docs/api.md" role="doc"/>
   <file name="docs/architecture.md" role="doc"/>
   <file name="docs/automatic-tracing.md" role="doc"/>
   <file name="docs/budgets.md" role="doc"/>
   <file name="docs/causes.md" role="doc"/>
   <file name="docs/command.md" role="doc"/>
   <file name="docs/coverage.md" role="doc"/>
   <file name="docs/exports.md" role="doc"/>
   <file name="docs/images/report.png" role="doc"/>
   <file name="docs/install.md" role="doc"/>
   <file name="docs/page.md" role="doc"/>
   <file name="docs/performance.md" role="doc"/>
   <file name="docs/report.md" role="doc"/>
   <file name="docs/safety.md" role="doc"/>
   <file name="docs/when-does-php-copy.md" role="doc"/>
   <file name="examples/array_keys_loop.php" role="doc"/>
   <file name="examples/foreach_by_reference_shared.php" role="doc"/>
   <file name="examples/foreach_by_reference_unshared.php" role="doc"/>
   <file name="examples/foreach_by_value.php" role="doc"/>
   <file name="examples/list_swap.php" role="doc"/>
   <file name="examples/reference_and_value.php" role="doc"/>
   <file name="examples/reference_into_array.php" role="doc"/>
   <file name="examples/search_index.php" role="doc"/>
   <file name="examples/show.inc" role="doc"/>
   <file name="examples/string_append.php" role="doc"/>
   <file name="examples/trie_walk.php" role="doc"/>
   <file name="bin/cowtrace" role="script" baseinstalldir="/">
    <tasks:replace type="pear-config" from="@php_dir@" to="php_dir"/>
   </file>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.1.0</min>
    <max>8.5.99</max>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
   <os>
    <name>windows</name>
    <conflicts/>
   </os>
  </required>
 </dependencies>
 <providesextension>cowtrace</providesextension>
 <extsrcrelease>
  <filelist>
   <install name="bin/cowtrace" as="cowtrace"/>
   <install name="lib/autoload.php" as="autoload.php"/>
   <install name="lib/Application.php" as="Application.php"/>
   <install name="lib/AssertsCopies.php" as="AssertsCopies.php"/>
   <install name="lib/Command/Check.php" as="Command/Check.php"/>
   <install name="lib/Command/Command.php" as="Command/Command.php"/>
   <install name="lib/Command/Diff.php" as="Command/Diff.php"/>
   <install name="lib/Command/Explain.php" as="Command/Explain.php"/>
   <install name="lib/Command/Merge.php" as="Command/Merge.php"/>
   <install name="lib/Command/Presentation.php" as="Command/Presentation.php"/>
   <install name="lib/Command/Report.php" as="Command/Report.php"/>
   <install name="lib/Command/Run.php" as="Command/Run.php"/>
   <install name="lib/Command/RunsScript.php" as="Command/RunsScript.php"/>
   <install name="lib/Command/View.php" as="Command/View.php"/>
   <install name="lib/Console/Arguments.php" as="Console/Arguments.php"/>
   <install name="lib/Console/Destination.php" as="Console/Destination.php"/>
   <install name="lib/Console/FileName.php" as="Console/FileName.php"/>
   <install name="lib/Console/OutputFile.php" as="Console/OutputFile.php"/>
   <install name="lib/Console/Palette.php" as="Console/Palette.php"/>
   <install name="lib/Console/Printable.php" as="Console/Printable.php"/>
   <install name="lib/Console/Progress.php" as="Console/Progress.php"/>
   <install name="lib/Console/Quantity.php" as="Console/Quantity.php"/>
   <install name="lib/Console/Stream.php" as="Console/Stream.php"/>
   <install name="lib/Console/Style.php" as="Console/Style.php"/>
   <install name="lib/Failure.php" as="Failure.php"/>
   <install name="lib/Format/Callgrind.php" as="Format/Callgrind.php"/>
   <install name="lib/Format/Changes.php" as="Format/Changes.php"/>
   <install name="lib/Format/Difference.php" as="Format/Difference.php"/>
   <install name="lib/Format/Explanation.php" as="Format/Explanation.php"/>
   <install name="lib/Format/FlamePaths.php" as="Format/FlamePaths.php"/>
   <install name="lib/Format/Folded.php" as="Format/Folded.php"/>
   <install name="lib/Format/Format.php" as="Format/Format.php"/>
   <install name="lib/Format/Html.php" as="Format/Html.php"/>
   <install name="lib/Format/Json.php" as="Format/Json.php"/>
   <install name="lib/Format/MemoryChanges.php" as="Format/MemoryChanges.php"/>
   <install name="lib/Format/Pprof.php" as="Format/Pprof.php"/>
   <install name="lib/Format/Protobuf.php" as="Format/Protobuf.php"/>
   <install name="lib/Format/Sarif.php" as="Format/Sarif.php"/>
   <install name="lib/Format/Tag.php" as="Format/Tag.php"/>
   <install name="lib/Format/Text.php" as="Format/Text.php"/>
   <install name="lib/Leak.php" as="Leak.php"/>
   <install name="lib/Page/Anchors.php" as="Page/Anchors.php"/>
   <install name="lib/Page/CallTree.php" as="Page/CallTree.php"/>
   <install name="lib/Page/Callers.php" as="Page/Callers.php"/>
   <install name="lib/Page/Figure.php" as="Page/Figure.php"/>
   <install name="lib/Page/Files.php" as="Page/Files.php"/>
   <install name="lib/Page/Header.php" as="Page/Header.php"/>
   <install name="lib/Page/Memory.php" as="Page/Memory.php"/>
   <install name="lib/Page/Retainers.php" as="Page/Retainers.php"/>
   <install name="lib/Page/RunFacts.php" as="Page/RunFacts.php"/>
   <install name="lib/Page/Shapes.php" as="Page/Shapes.php"/>
   <install name="lib/Page/Sites.php" as="Page/Sites.php"/>
   <install name="lib/Page/Terms.php" as="Page/Terms.php"/>
   <install name="lib/Php/Ending.php" as="Php/Ending.php"/>
   <install name="lib/Php/Extension.php" as="Php/Extension.php"/>
   <install name="lib/Php/Interpreter.php" as="Php/Interpreter.php"/>
   <install name="lib/Php/Process.php" as="Php/Process.php"/>
   <install name="lib/Php/Restart.php" as="Php/Restart.php"/>
   <install name="lib/Php/Signals.php" as="Php/Signals.php"/>
   <install name="lib/Php/TracedRun.php" as="Php/TracedRun.php"/>
   <install name="lib/Report/Budget.php" as="Report/Budget.php"/>
   <install name="lib/Report/CallerCharge.php" as="Report/CallerCharge.php"/>
   <install name="lib/Report/Change.php" as="Report/Change.php"/>
   <install name="lib/Report/Comparison.php" as="Report/Comparison.php"/>
   <install name="lib/Report/Direction.php" as="Report/Direction.php"/>
   <install name="lib/Report/Excused.php" as="Report/Excused.php"/>
   <install name="lib/Report/FrameTable.php" as="Report/FrameTable.php"/>
   <install name="lib/Report/Head.php" as="Report/Head.php"/>
   <install name="lib/Report/Inputs.php" as="Report/Inputs.php"/>
   <install name="lib/Report/Key.php" as="Report/Key.php"/>
   <install name="lib/Report/Merger.php" as="Report/Merger.php"/>
   <install name="lib/Report/Names.php" as="Report/Names.php"/>
   <install name="lib/Report/Paths.php" as="Report/Paths.php"/>
   <install name="lib/Report/Reader.php" as="Report/Reader.php"/>
   <install name="lib/Report/Retainers.php" as="Report/Retainers.php"/>
   <install name="lib/Report/RowTable.php" as="Report/RowTable.php"/>
   <install name="lib/Report/Schema.php" as="Report/Schema.php"/>
   <install name="lib/Report/SiteList.php" as="Report/SiteList.php"/>
   <install name="lib/Report/SiteTable.php" as="Report/SiteTable.php"/>
   <install name="lib/Report/Source.php" as="Report/Source.php"/>
   <install name="lib/Report/Stacks.php" as="Report/Stacks.php"/>
   <install name="lib/Report/Sum.php" as="Report/Sum.php"/>
   <install name="lib/Report/Verdict.php" as="Report/Verdict.php"/>
   <install name="lib/assets/page.licences.txt" as="assets/page.licences.txt"/>
   <install name="lib/assets/page.min.css" as="assets/page.min.css"/>
   <install name="lib/assets/page.min.js" as="assets/page.min.js"/>
  </filelist>
 </extsrcrelease>
</package>
