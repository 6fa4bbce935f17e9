new CompressionStream("gzip");
