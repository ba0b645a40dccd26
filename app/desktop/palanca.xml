<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-palanca-hand-in">
    <comment>Palanca hand-in</comment>
    <comment xml:lang="es">Entrega de Palanca</comment>
    <sub-class-of type="application/zip"/>
    <icon name="palanca"/>
    <glob pattern="*.palanca"/>
  </mime-type>
</mime-info>
