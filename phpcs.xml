<?xml version="1.0" encoding="UTF-8"?>
<ruleset name="cowtrace">
    <description>PSR-12, for all PHP in the repository.</description>

    <arg name="extensions" value="php,inc/php,phpt/php"/>
    <arg name="basepath" value="."/>
    <arg name="report" value="emacs"/>
    <arg value="s"/>

    <rule ref="PSR12"/>

    <!-- Tests, examples and benchmarks are whole programs in one file. -->
    <rule ref="PSR1.Files.SideEffects">
        <exclude-pattern>/(bench|bin|examples|scripts|tests)/</exclude-pattern>
    </rule>
    <rule ref="PSR1.Classes.ClassDeclaration">
        <exclude-pattern>/(bench|examples|tests)/</exclude-pattern>
    </rule>

    <!-- In a phpt file the code stands between other sections, which hold expected output. -->
    <rule ref="PSR12.Files.FileHeader">
        <exclude-pattern>*\.phpt$</exclude-pattern>
    </rule>
    <rule ref="Generic.Files.LineLength">
        <exclude-pattern>*\.phpt$</exclude-pattern>
    </rule>
</ruleset>
