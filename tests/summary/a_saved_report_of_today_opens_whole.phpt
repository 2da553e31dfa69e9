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
cowtrace: the run ended early with an uncaught RuntimeException from catalogue.php:24, so the figures cover only a part of the work. Avoidable copying takes 49% of 19 ms of CPU time, 92% of the 8.3 MB peak could be saved, and the cycle collector takes 6% of the CPU time and frees nothing.
In all: 799 copies (7.6 MB); 369 large values made by built-ins (2.9 MB); a peak of 8.3 MB.

Time
1. 8 ms (40%): 2.9 MB in 368 calls of array_unique(), growing with the square of the data
   catalogue.php:14  Catalogue::add()
   Something else holds the result of array_merge() when it is written. Look for where it was last assigned, passed or stored, and let go of it there before the write.
   called from catalogue.php:21

2. 1 ms (6%): the cycle collector, which ran once and freed nothing
   The program starts it with gc_collect_cycles(). Call that less often, or leave it to PHP.

3. 1 ms (5%): 4.7 MB in 400 copies, growing with the square of the data; 4.7 MB of it is alive at the peak
   catalogue.php:12  Catalogue::add()
   $template is also held by the global $template (catalogue.php:19).
   $template is a by-value parameter of Catalogue::add(), and $template outside the function keeps the original. If the caller can do without the original, pass it by reference; if not, the copy is needed.
   called from catalogue.php:21

4. 0.8 ms (3%): 2.9 MB in 399 copies by array_merge(), growing with the square of the data
   catalogue.php:14  Catalogue::add()
   array_merge() rebuilds all of $this->tags, which is larger each time. Where the result takes the place of the old array, append to that in place instead.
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
