#include "engine/render/BundledFonts.h"

#include "system/Installation.h"

#include <QDir>
#include <QFontDatabase>

namespace palanca {

void addBundledFonts() {
    for (const QFileInfo& font : QDir(installation::bundled("fonts")).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace palanca
