#pragma once

#include <QString>

/// Changes to a lesson's Markdown that leave all its other lines as they are. Each throws `InputError`.
namespace ql {

/// An empty text is taken out. A step that has no heading yet gets one, at the end.
QString withPassage(const QString& markdown, const QString& step, const QString& key, const QString& text);
QString withoutStep(const QString& markdown, const QString& step);

} // namespace ql
