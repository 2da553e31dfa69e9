<?php

// Makes a PDF of an invoice with a long table.
// apt: php-tcpdf

declare(strict_types=1);

require 'tcpdf/tcpdf.php';

mt_srand(1);
$html = '<h1>Invoice</h1><table border="1" cellpadding="2">';
for ($i = 0; $i < (int) ($argv[1] ?? 1600); $i++) {
    $row = '<tr><td>%d</td><td>Item <b>%x</b> of the list</td><td>%d</td><td>%.2f</td></tr>';
    $html .= sprintf($row, $i, mt_rand(), mt_rand(1, 9), mt_rand(1, 9999) / 100);
}
$pdf = new TCPDF();
$pdf->setCompression(false);
$pdf->setDocCreationTimestamp(86400);
$pdf->setDocModificationTimestamp(86400);
$pdf->AddPage();
$pdf->writeHTML($html . '</table>');
echo md5((string) preg_replace('~uuid:[0-9a-f-]+|/ID \[.*?\]~', '', $pdf->Output('', 'S'))), "\n";
