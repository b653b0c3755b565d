#pragma once

#include "core/model/languages.h"

#include <QString>
#include <QUrl>

#include <cstdint>

/// The pages under docs/, which are built into the program with their pictures.
namespace ql {

enum class Audience : std::uint8_t { Students, Teachers };

/// Students who do not read English start at the quick start, which is the page in their language.
QUrl firstManualPage(Audience audience, const Language& language);

QString manualTitle(Audience audience);

/// The resource's path, or nothing for what only the source tree or the web has.
QString manualResource(const QUrl& url);

/// With tables, and with the anchors that GitHub gives to headings, so that one link works in both places.
QString manualHtml(const QString& markdown);

} // namespace ql
