using System;
using System.Runtime.InteropServices;

namespace Ghould
{
    /// <summary>One player's connection. A call that fails throws GhouldException.</summary>
    public sealed class Client : IDisposable
    {
        readonly Native.Handle handle;

        /// <summary>Starts to connect, and keeps trying for 10 s.</summary>
        public Client(Options options, Request request = default(Request))
        {
            handle = Native.ghould_join(ref options, ref request);
            Check(!handle.IsInvalid);
        }

        public Status Status => Native.ghould_status(handle);

        /// <summary>Why the status is Ended.</summary>
        public string EndReason => Text(Native.ghould_end_reason(handle));

        /// <summary>The most seconds that the match has left, if the server is closing.</summary>
        public float? ClosingIn
        {
            get
            {
                float seconds = Native.ghould_closing_in(handle);
                return seconds >= 0 ? seconds : (float?)null;
            }
        }

        /// <summary>Call it once a frame, in any status.</summary>
        public Picture Update(PlayerInput input)
        {
            Check(Native.ghould_update(handle, ref input, out Native.Picture picture));
            var copy = new Picture
            {
                Tick = picture.Tick,
                Entities = Copy<Entity>(picture.Entities, picture.EntityCount),
                Events = Copy<GameEvent>(picture.Events, picture.EventCount),
                Doors = Copy<Door>(picture.Doors, picture.DoorCount),
                Player = picture.Player,
                AlertLevel = picture.AlertLevel,
            };
            GC.KeepAlive(handle);
            return copy;
        }

        /// <summary>This and the next two need the status to have reached Playing.</summary>
        public Session GetSession()
        {
            Check(Native.ghould_session(handle, out Native.Session session));
            return new Session
            {
                LevelName = Text(session.LevelName),
                MatchName = Text(Native.ghould_match_name(handle)),
                Secret = Text(session.Secret),
                LevelHash = session.LevelHash,
                TickRate = session.TickRate,
            };
        }

        public LinkQuality GetLinkQuality()
        {
            Check(Native.ghould_link_quality(handle, out LinkQuality quality));
            return quality;
        }

        public string NameOf(uint player) => Text(Native.ghould_player_name(handle, player));

        /// <summary>The latest that the game's mode has shared. Empty if there is none.</summary>
        public byte[] GetModeState()
        {
            Check(Native.ghould_mode_state(handle, out Native.Bytes state));
            return Copy(state);
        }

        /// <summary>Those from the mode that the last Update received.</summary>
        public byte[][] GetMessages()
        {
            var messages = new byte[Native.ghould_message_count(handle)][];
            for (uint index = 0; index < messages.Length; ++index)
            {
                Check(Native.ghould_message(handle, index, out Native.Bytes message));
                messages[index] = Copy(message);
            }
            return messages;
        }

        /// <summary>Up to 400 bytes to the mode. The status must be Playing.</summary>
        public void SendMessage(byte[] message) =>
            Check(Native.ghould_send_message(handle, message, (uint)message.Length));

        /// <summary>Leaves the game, which frees the seat at once.</summary>
        public void Dispose() => handle.Dispose();

        static void Check(bool succeeded)
        {
            if (!succeeded)
            {
                throw new GhouldException(Marshal.PtrToStringUTF8(Native.ghould_last_error()));
            }
        }

        string Text(IntPtr text)
        {
            Check(text != IntPtr.Zero);
            string copy = Marshal.PtrToStringUTF8(text);
            GC.KeepAlive(handle);
            return copy;
        }

        byte[] Copy(Native.Bytes bytes)
        {
            var copy = new byte[bytes.Size];
            Marshal.Copy(bytes.Data, copy, 0, copy.Length);
            GC.KeepAlive(handle);
            return copy;
        }

        static T[] Copy<T>(IntPtr first, uint count)
        {
            var items = new T[count];
            int size = Marshal.SizeOf<T>();
            for (int index = 0; index < count; ++index)
            {
                items[index] = Marshal.PtrToStructure<T>(first + index * size);
            }
            return items;
        }
    }
}
