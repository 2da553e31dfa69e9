<?php

// A translator adds each plug-in's messages to its catalogue without overriding existing ones.

declare(strict_types=1);

final class Catalogue
{
    public function __construct(public array $messages)
    {
    }

    public function addFallbacks(array $extra): void
    {
        foreach ($extra as $id => $text) {
            $this->messages[$id] ??= $text;
        }
    }
}

function loadPlugins(Catalogue $catalogue): string
{
    for ($plugin = 0; $plugin < 200; $plugin++) {
        $catalogue->addFallbacks(["plugin$plugin.title" => "Plug-in $plugin", $plugin => 'unused']);
    }

    return count($catalogue->messages) . ' ' . $catalogue->messages['plugin199.title'];
}

echo loadPlugins(new Catalogue(array_fill(0, 2000, 'text'))), "\n";
