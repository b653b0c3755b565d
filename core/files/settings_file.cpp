#include "core/files/settings_file.h"

#include "core/files/output_file.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace ql {

namespace {

QString iniText(QString text) {
    text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n").replace(u'\r', "\\r");
    return (text.startsWith(u'@') ? "\"@" : "\"") + text + u'"';
}

} // namespace

void changeSettingsFile(const QString& path, const QVariantMap& changes) {
    const QSettings stored(path, QSettings::IniFormat);
    if (stored.status() == QSettings::AccessError) {
        throw WriteError(path, std::make_error_code(std::errc::permission_denied));
    }
    QVariantMap values;
    for (const QString& key : stored.allKeys()) {
        values[key] = stored.value(key);
    }
    values.insert(changes);
    QString ini = "[General]\n";
    for (const auto& [key, value] : values.asKeyValueRange()) {
        QStringList texts =
            value.typeId() == QMetaType::QStringList ? value.toStringList() : QStringList(value.toString());
        std::ranges::transform(texts, texts.begin(), iniText);
        ini += QString(key).replace(u'/', u'\\') + u'=' + texts.join(u", ") + u'\n';
    }
    const QDateTime before = QFileInfo(path).lastModified();
    QFileInfo(path).dir().mkpath(".");
    writeFile(path, ini.toUtf8());
    // QSettings reads a file again only if its size or its time has changed.
    if (QFile file(path); QFileInfo(path).lastModified() <= before && file.open(QIODevice::Append)) {
        file.setFileTime(before.addSecs(2), QFileDevice::FileModificationTime);
    }
}

} // namespace ql
