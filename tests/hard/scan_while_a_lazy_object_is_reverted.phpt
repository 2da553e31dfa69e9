--TEST--
A scan keeps out of the properties that a lazy object drops when its initializer throws
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    echo 'skip lazy objects need PHP 8.4';
}
?>
--FILE--
<?php
require __DIR__ . '/../holders/holders.inc';

#[AllowDynamicProperties]
final class Ghost
{
    public int $declared = 1;
}

final class Copier
{
    public function __construct(private array $rows)
    {
    }

    public function __destruct()
    {
        showHolders(fn () => $this->rows[] = 1);
    }
}

$ghost = (new ReflectionClass(Ghost::class))->newLazyGhost(function (Ghost $ghost): void {
    $ghost->freed = [rows()];
    $ghost->copier = new Copier($rows = rows());
    $ghost->dying = $rows;
    throw new Exception('not initialized');
});
try {
    $ghost->declared;
} catch (Exception $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECT--
unknown: something that the scan cannot see
not initialized
