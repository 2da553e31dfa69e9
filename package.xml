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
   <file name="stubs/cowtrace.stub.php" role="src"/>
   <file name="LICENSE" role="doc"/>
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
  </filelist>
 </extsrcrelease>
</package>
