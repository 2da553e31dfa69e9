--TEST--
cowtrace_inspect() takes elements and properties, private ones too
--FILE--
<?php
class Table
{
    public function __construct(private array $rows)
    {
    }

    public function look(): array
    {
        return cowtrace_inspect('this->rows[1]');
    }
}

$key = 'a b';
$data = [3 => range(1, 2), 'a b' => str_repeat('x', 2), -1 => 0.5, 'table' => new Table([1, true])];

foreach (['data[3]', 'data["3"]', "data['a b']", 'data[$key]', 'data[-1]', 'data[table]', '$data[table]->rows[0]'] as $path) {
    echo $path, ': ', cowtrace_inspect($path)['type'], "\n";
}
echo $data['table']->look()['type'], "\n";
?>
--EXPECT--
data[3]: array
data["3"]: array
data['a b']: string
data[$key]: string
data[-1]: float
data[table]: object
$data[table]->rows[0]: int
bool
