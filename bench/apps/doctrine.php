<?php

// Saves, loads and changes authors and their books with Doctrine ORM, in SQLite.
// apt: php-doctrine-orm php-symfony-cache php-sqlite3

use Doctrine\Common\Collections\ArrayCollection;
use Doctrine\DBAL\DriverManager;
use Doctrine\ORM\EntityManager;
use Doctrine\ORM\Mapping as ORM;
use Doctrine\ORM\ORMSetup;
use Doctrine\ORM\Tools\SchemaTool;

require 'Doctrine/ORM/autoload.php';
require 'Symfony/Component/Cache/autoload.php';

#[ORM\Entity]
class Author
{
    #[ORM\Id, ORM\Column, ORM\GeneratedValue]
    public ?int $id = null;
    #[ORM\OneToMany(targetEntity: Book::class, mappedBy: 'author', cascade: ['persist'])]
    public $books;

    public function __construct(#[ORM\Column] public string $name)
    {
        $this->books = new ArrayCollection();
    }
}

#[ORM\Entity]
class Book
{
    #[ORM\Id, ORM\Column, ORM\GeneratedValue]
    public ?int $id = null;

    public function __construct(
        #[ORM\ManyToOne(inversedBy: 'books')] public Author $author,
        #[ORM\Column] public string $title,
        #[ORM\Column] public int $price,
    ) {
        $author->books->add($this);
    }
}

$config = ORMSetup::createAttributeMetadataConfiguration([], true);
$em = new EntityManager(DriverManager::getConnection(['driver' => 'pdo_sqlite', 'memory' => true]), $config);
(new SchemaTool($em))->createSchema([$em->getClassMetadata(Author::class), $em->getClassMetadata(Book::class)]);
for ($a = 0; $a < (int) ($argv[1] ?? 1000); $a++) {
    $author = new Author("author $a");
    for ($b = 0; $b < 9; $b++) {
        new Book($author, "book $a/$b", $a * $b % 97);
    }
    $em->persist($author);
    if ($a % 100 === 99) {
        $em->flush();
    }
}
$em->flush();
$em->clear();
foreach ($em->createQuery('SELECT a, b FROM Author a JOIN a.books b')->getResult() as $author) {
    foreach ($author->books as $book) {
        $book->price++;
    }
}
$em->flush();
echo md5(json_encode($em->createQuery('SELECT b FROM Book b ORDER BY b.id')->getArrayResult())), "\n";
