#pragma once

#include "core/redis/servers/installed_server.h"

#include <memory>
#include <vector>

namespace ql::redis {

/// All that a worker, a stage and the console need, as rules of an ACL. A script has no more rights than its caller.
/// Whole categories would not do: one `HRANDFIELD` can keep a server busy for ever.
inline constexpr std::string_view studentsCommands =
    "+evalsha +rpush +lpush +lpop +rpop +blpop +brpop +lmove +blmove +rpoplpush +brpoplpush +llen +lrange +lindex "
    "+lpos +lrem +ltrim +hget +hmget +hgetall +hset +hdel +hincrby +hexists +hkeys +hlen +hscan +zadd +zrem +zscore "
    "+zrange +zcount +zcard +zremrangebyscore +time +type +exists +ping +info +select +client|setname";

/// As it was shown, however it has been typed: in capitals, in wide letters, or with spaces for its hyphens.
/// Empty unless it has the form of a class's password.
QString classPasswordIn(const QString& typed);

/// A server for a class, on one of this computer's addresses. Students may work on one queue, and can load no script.
/// It keeps nothing on the disk, and ends with this object.
class ClassServer {
public:
    /// Listens on the first of `ports` that it can have. Throws `Error`.
    ClassServer(const QString& ipv4Address, const std::vector<int>& ports);

    /// With a password that only this object knows.
    [[nodiscard]] const Address& teacher() const { return teacher_; }
    /// With no user's name, so that there is less to type.
    [[nodiscard]] const Address& students() const { return students_; }
    [[nodiscard]] bool isRunning() { return process_->isRunning(); }
    [[nodiscard]] qint64 processId() const { return process_->processId(); }

    /// Whatever state it is in. The queue is then empty, and the addresses and passwords are the same. Throws `Error`.
    void restart();

private:
    void writeSettings() const;
    void prepare() const;

    QTemporaryDir folder_;
    Address teacher_;
    Address students_;
    std::unique_ptr<InstalledServer> process_;
};

} // namespace ql::redis
