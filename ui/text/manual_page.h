#pragma once

#include "core/model/languages.h"

#include <QString>
#include <QUrl>

/// The pages under docs/, which are built into the program with their pictures.
namespace ql {

QUrl teachersPage(const Language& language);

/// The resource's path, or nothing for what only the source tree or the web has.
QString manualResource(const QUrl& url);

/// With tables, and with the anchors that GitHub gives to headings, so that one link works in both places.
QString manualHtml(const QString& markdown);

} // namespace ql
