<?php

declare(strict_types=1);

require_once __DIR__ . '/../../lib/autoload.php';

final class BudgetTest extends PHPUnit\Framework\TestCase
{
    use Cowtrace\AssertsCopies;

    public function testReadingCopiesNothing(): void
    {
        $rows = range(1, 1000);
        $this->assertNoCopies(fn () => array_filter([1, 2], fn (int $row): bool => isset($rows[$row])));
    }

    public function testWritingIsWithinALargeBudget(): void
    {
        $rows = range(1, 1000);
        $this->assertCopiesAtMost(100_000, fn () => $rows[0] = 'within');
    }

    public function testWritingIsOverASmallBudget(): void
    {
        $rows = range(1, 1000);
        $this->assertCopiesAtMost(1024, fn () => $rows[0] = 'over');
    }

    public function testWritingIsACopy(): void
    {
        $rows = range(1, 1000);
        self::assertNoCopies(fn () => $rows[0] = 'copy', 'Our own words.');
    }

    public function testAnExceptionPassesThrough(): void
    {
        $this->expectException(DomainException::class);
        $this->assertNoCopies(fn () => throw new DomainException());
    }
}
