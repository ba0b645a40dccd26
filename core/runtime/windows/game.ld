/* The shape of a game built for Windows, which core/runtime/player/LoadedLibraryWindows.cpp loads.
   All that a game can change comes last and in one piece, so that a moment is one copy. */
OUTPUT_FORMAT(pei-x86-64)

/* The player does the work of these itself. */
DllMainCRTStartup = 0;
_pei386_runtime_relocator = 0;

SECTIONS
{
  .text ALIGN(SIZEOF_HEADERS, __section_alignment__) : { *(.text .text$* .text.*) }
  .rdata ALIGN(__section_alignment__) :
  {
    *(.rdata .rdata$* .rodata .gcc_except_table*)
    . = ALIGN(8);
    __dso_handle = .;
    palanca_constructors = .;
    *(.ctors) *(SORT(.ctors.*))
    palanca_constructors_end = .;
    palanca_data_imports = .;
    *(.rdata_runtime_pseudo_reloc)
    palanca_data_imports_end = .;
  }
  .palanca ALIGN(__section_alignment__) :
  {
    LONG(palanca_constructors) LONG(palanca_constructors_end)
    LONG(palanca_data_imports) LONG(palanca_data_imports_end)
  }
  .pdata ALIGN(__section_alignment__) : { *(.pdata*) }
  .xdata ALIGN(__section_alignment__) : { *(.xdata*) }
  .edata ALIGN(__section_alignment__) : { *(.edata) }
  .idata ALIGN(__section_alignment__) :
  {
    SORT(*)(.idata$2) SORT(*)(.idata$3)
    QUAD(0) QUAD(0) LONG(0) /* an empty entry ends the list of files */
    . = ALIGN(8);
    SORT(*)(.idata$4) SORT(*)(.idata$5) SORT(*)(.idata$6) SORT(*)(.idata$7)
  }
  .data ALIGN(__section_alignment__) : { *(.data .data$*) QUAD(0) }
  .bss ALIGN(__section_alignment__) : { *(.bss .bss$*) *(COMMON) }
  .reloc ALIGN(__section_alignment__) : { *(.reloc) }

  .debug_info ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_info) }
  .debug_abbrev ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_abbrev) }
  .debug_aranges ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_aranges) }
  .debug_line ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_line) }
  .debug_line_str ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_line_str) }
  .debug_ranges ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_ranges) }
  .debug_str ALIGN(__section_alignment__) (NOLOAD) : { *(.debug_str) }
  /DISCARD/ : { *(.debug_* .eh_frame* .dtors* .drectve) }
}
