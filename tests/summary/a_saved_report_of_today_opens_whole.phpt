--TEST--
A saved report with time, derived values and memory keeps its verdict and shows all three
--FILE--
<?php
$report = json_decode(file_get_contents(__DIR__ . '/today.json'), true);
var_dump(cowtrace_verdict($report)['verdict'] === $report['verdict']);
echo cowtrace_summary($report);
?>
--EXPECT--
bool(true)
cowtrace: the run ended early with an uncaught RuntimeException from catalogue.php:24, so the figures cover only a part of the work. Avoidable copying takes 51% of 13 ms of CPU time. 92% of the 8.3 MB peak could be saved.
In all: 799 copies (7.6 MB); 369 large values made by built-ins (2.9 MB); a peak of 8.3 MB.

Time
1. 6 ms (47%): 2.9 MB in 368 calls of array_unique(), growing with the square of the data
   catalogue.php:14  Catalogue::add()
   array_unique() goes over all of $this->tags each time to keep it free of repeats. If the values are strings or integers, keep them as the keys of a set, with $this->tags[$value] = true, and take array_keys() once at the end.
   called from catalogue.php:21

2. 0.5 ms (4%): 2.9 MB in 399 copies by array_merge(), growing with the square of the data
   catalogue.php:14  Catalogue::add()
   array_merge() goes over all of $this->tags each time to keep it free of repeats. If the values are strings or integers, keep them as the keys of a set, with $this->tags[$value] = true, and take array_keys() once at the end.
   called from catalogue.php:21

Not listed: 1 site that needs its copies (under 0.1 ms, 12.1 KB).

Memory, at its peak of 8.3 MB in catalogue.php:14
Kept by:
     7.7 MB  $this->pages[...] in Catalogue::add()
Allocated at:
     7.8 MB  catalogue.php:12  Catalogue::add()

1. 7.7 MB could be saved: 392 equal arrays, kept by $this->pages[...]
   catalogue.php:12  Catalogue::add()
   Every one of these arrays in $this->pages[...] is the same. Make it once, before the loop, and assign that one each time: they then share it, and PHP copies only those that are later changed.

1 foreach loop ran without copying.
Not counted: 1 trivial copy (empty arrays, the compiler's own, or under min_bytes).
