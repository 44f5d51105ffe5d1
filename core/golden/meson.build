sources = files(
  'apng_read.c',
  'apng_write.c',
  'film_check.c',
  'golden.c',
  'image.c',
  'index.c',
  'png.c',
  'sound_check.c',
  'wav.c',
)
