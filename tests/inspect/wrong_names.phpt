--TEST--
cowtrace_inspect() refuses a malformed path or a missing name, and runs no getter
--FILE--
<?php
class Magic
{
    public function __get(string $name): never
    {
        exit('__get');
    }
}

$rows = [1];
$magic = new Magic();

foreach (['', 'rows[', 'rows[]', 'rows + 1', "rows\0", 'missing', 'this', 'rows[1]', 'rows[$missing]', 'rows->a', 'magic->a'] as $path) {
    try {
        cowtrace_inspect($path);
    } catch (ValueError $error) {
        echo $error->getMessage(), "\n";
    }
}
?>
--EXPECT--
cowtrace_inspect(): Argument #1 ($variable) must be a path such as 'rows', 'rows[3]' or 'this->items'
cowtrace_inspect(): Argument #1 ($variable) must be a path such as 'rows', 'rows[3]' or 'this->items'
cowtrace_inspect(): Argument #1 ($variable) must be a path such as 'rows', 'rows[3]' or 'this->items'
cowtrace_inspect(): Argument #1 ($variable) must be a path such as 'rows', 'rows[3]' or 'this->items'
cowtrace_inspect(): Argument #1 ($variable) must be a path such as 'rows', 'rows[3]' or 'this->items'
cowtrace_inspect(): Argument #1 ($variable) names nothing in the calling code: "missing" is not set, or the optimizer removed it
cowtrace_inspect(): Argument #1 ($variable) names nothing in the calling code: "this" is not set, or the optimizer removed it
cowtrace_inspect(): Argument #1 ($variable) names nothing in the calling code: "rows[1]" is not set, or the optimizer removed it
cowtrace_inspect(): Argument #1 ($variable) names nothing in the calling code: "rows[$missing]" is not set, or the optimizer removed it
cowtrace_inspect(): Argument #1 ($variable) names nothing in the calling code: "rows->a" is not set, or the optimizer removed it
cowtrace_inspect(): Argument #1 ($variable) names nothing in the calling code: "magic->a" is not set, or the optimizer removed it
