<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-palanca-hand-in">
    <comment>Palanca hand-in</comment>
    <comment xml:lang="es">Entrega de Palanca</comment>
    <sub-class-of type="application/zip"/>
    <icon name="palanca"/>
    <glob pattern="*.palanca"/>
  </mime-type>
  <mime-type type="application/x-palanca-assignment">
    <comment>Palanca assignment</comment>
    <comment xml:lang="es">Actividad de Palanca</comment>
    <sub-class-of type="application/zip"/>
    <icon name="palanca"/>
    <glob pattern="*.palanca-assignment"/>
  </mime-type>
  <mime-type type="application/x-palanca-marks">
    <comment>Palanca marks</comment>
    <comment xml:lang="es">Calificaciones de Palanca</comment>
    <sub-class-of type="application/json"/>
    <icon name="palanca"/>
    <glob pattern="*.palanca-marks"/>
  </mime-type>
</mime-info>
