<?php

// A worker whose own entries come and go, so that its line is the one that makes the table grow.

declare(strict_types=1);

final class Application
{
    private array $instances = [];
    private array $listeners = [];
    private array $log = [];
    private array $managed = [];
    private array $originals = [];
    private bool $logging = false;

    public function instance(int|string $name, string $value): void
    {
        $this->instances[$name] = $value;
    }

    public function afterJob(Closure $listener): void
    {
        $this->listen($listener);
    }

    public function listen(Closure $listener): void
    {
        $this->listeners[] = $listener;
    }

    public function enableLog(): void
    {
        $this->logging = true;
    }

    public function flushLog(): void
    {
        $this->log = [];
    }

    public function query(string $text): void
    {
        if ($this->logging) {
            $this->log[] = $text;
        }
    }

    public function manage(object $entity, string $data): void
    {
        $this->managed[] = $entity;
        $this->originals[spl_object_id($entity)] = $data;
    }

    public function clear(): void
    {
        $this->managed = $this->originals = [];
    }

    public function work(callable $job, int $jobs): void
    {
        for ($id = 0; $id < $jobs; $id++) {
            $this->resolve('request');
            $this->resolve('session');
            unset($this->instances['request'], $this->instances['session']);
            $job($this, $id);
        }
    }

    private function resolve(string $name): void
    {
        $this->instances[$name] = true;
    }
}

final class App
{
    public static Application $root;

    public static function __callStatic(string $method, array $arguments): void
    {
        self::$root->$method(...$arguments);
    }
}
