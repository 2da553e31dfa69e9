<?php

if (!PHP_ZTS || !is_file(PHP_PREFIX . '/lib/libphp.so')) {
    exit('skip needs a thread-safe PHP with the embed SAPI: scripts/test-on zts');
}
