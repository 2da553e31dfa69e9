<?php

if (getenv('PHP_KIND') === 'arm64') {
    exit('skip QEMU does not emulate seccomp');
}
