--TEST--
php --ri shows the mode, the probe and libunwind
--FILE--
<?php
(new ReflectionExtension('cowtrace'))->info();
?>
--EXPECTF--
%Amode => full
probe => in place
libunwind => %s
%A
