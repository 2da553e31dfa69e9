<?php

// Runs a long post through the main filters of the_content. So as not to install a web server,
// Debian's wordpress package is only unpacked, into the folder that APPS names.

declare(strict_types=1);

define('ABSPATH', getenv('APPS') . '/usr/share/wordpress/');
define('WPINC', 'wp-includes');
define('WP_DEBUG', false);
$parts = 'compat load plugin functions formatting kses shortcodes class-wp-block-parser blocks pomo/translations l10n';
foreach (explode(' ', $parts) as $part) {
    require_once ABSPATH . WPINC . "/$part.php";
}
add_filter('pre_option_blog_charset', fn () => 'UTF-8');
$l10n = ['default' => new NOOP_Translations()];

mt_srand(1);
$post = '';
for ($i = 0; $i < (int) ($argv[1] ?? 2000); $i++) {
    $post .= "<!-- wp:paragraph {\"n\":$i} -->\n"
        . '<p class="c" style="color:red;margin:2px">It\'s "part" ' . dechex(mt_rand())
        . " -- see <a href=\"https://example.org/$i\" onclick=\"x()\">this</a>, <em>that <b>one</em>"
        . " and https://example.org/x$i ...</p>\n<!-- /wp:paragraph -->\n\n";
}
$saved = force_balance_tags(wp_kses_post($post));
echo md5(make_clickable(wpautop(wptexturize(serialize_blocks(parse_blocks($saved)))))), "\n";
