#include "system/Installation.h"

#include <QCoreApplication>
#include <QDir>

namespace palanca::installation {
namespace {

QString underPrefix(const QString& path) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + path);
}

} // namespace

QString program() { return underPrefix("bin/palanca"); }
QString player() { return underPrefix("libexec/palanca/palanca-player"); }
QString symbolReader() { return underPrefix("libexec/palanca/palanca-symbols"); }
QString shared(const QString& name) { return underPrefix("share/palanca/" + name); }
QString openGlTrial() { return underPrefix("libexec/palanca/palanca-opengl-trial"); }

} // namespace palanca::installation
