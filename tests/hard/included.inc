<?php

declare(strict_types=1);

$midway();
return 'included';
