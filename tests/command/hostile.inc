<?php

declare(strict_types=1);

const HOSTILE = "(1) </script><script>document.title='owned'</script><img src=x>;a\nfn=b\e[31m\u{9b}\u{202e}{0}[a](b)";

/** Saves the sample report with HOSTILE in every name that a traced program can choose. */
function saveHostileReport(string $name): void
{
    $report = load(getenv('SAMPLE'));
    array_walk_recursive($report, function (mixed &$value, int|string $key): void {
        if (is_string($value) && in_array($key, ['function', 'variable', 'name', 'label', 'advice', 'via'], true)) {
            $value = HOSTILE . $value;
        } elseif (is_string($value) && in_array($key, ['file', 'script'], true)) {
            $value .= HOSTILE;
        }
    });
    $report['coverage']['notes'][] = HOSTILE;
    save($name, $report);
}
