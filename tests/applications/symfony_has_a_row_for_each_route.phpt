--TEST--
A Symfony application under PHP-FPM gives a table of its routes
--FILE--
<?php

require __DIR__ . '/routes.inc';

install('symfony/framework-bundle:7.4.23');
script('src/EventListener/LabelTrace.php', fromTheManual('Symfony'));
script('public/index.php', <<<'PHP'
    use Symfony\Component\{HttpFoundation\Request, HttpFoundation\Response, Routing\Attribute\Route};

    require '../vendor/autoload.php';
    require '../src/EventListener/LabelTrace.php';

    final class Kernel extends Symfony\Component\HttpKernel\Kernel
    {
        use Symfony\Bundle\FrameworkBundle\Kernel\MicroKernelTrait;

        protected function configureContainer(Symfony\Component\DependencyInjection\Loader\Configurator\ContainerConfigurator $c): void
        {
            $c->services()->set(App\EventListener\LabelTrace::class)->autoconfigure();
        }

        #[Route('/', name: 'home')]
        public function home(): Response { return new Response('home'); }

        #[Route('/users/{id}', name: 'user_show')]
        public function user(int $id): Response { return new Response("user $id"); }
    }

    (new Kernel('prod', false))->handle(Request::createFromGlobals())->send();
    PHP);
requestAll('/', '/users/1', '/users/2');
?>
--EXPECT--
home
user 1
user 2
1 GET home
2 GET user_show
