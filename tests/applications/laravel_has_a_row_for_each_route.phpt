--TEST--
A Laravel application under PHP-FPM gives a table of its routes, and names its own line under the framework's
--FILE--
<?php

require __DIR__ . '/routes.inc';

install('laravel/framework:12.72.0');
mkdir('bootstrap/cache', recursive: true);
script('public/index.php', 'require "../vendor/autoload.php";
    final class AppServiceProvider extends Illuminate\Support\ServiceProvider
    {
        public function boot(): void { ' . fromTheManual('Laravel') . ' }
    }
    Illuminate\Foundation\Application::configure(dirname(__DIR__))->withProviders([AppServiceProvider::class])
        ->withRouting(using: fn () => require "../routes/web.php")->withMiddleware()->withExceptions()->create()
        ->handleRequest(Illuminate\Http\Request::capture());');
script('routes/web.php', <<<'PHP'
    Route::get('/', fn () => 'home');
    Route::get('/users/{id}', fn (int $id) => "user $id");
    Route::get('/export', function () {
        for ($rows = collect(), $i = 0; $i < 5000; $i++) $rows = $rows->merge([$i]);
        return "{$rows->count()} rows";
    });
    PHP);
requestAll('/', '/users/1', '/users/2', '/export');
echo output('cowtrace report reports --label "GET /export" --sort bytes | grep -o -m 1 "from your [^ ]*"');
?>
--EXPECT--
home
user 1
user 2
5000 rows
1 GET /
1 GET /export
2 GET /users/{id}
from your routes/web.php:5
