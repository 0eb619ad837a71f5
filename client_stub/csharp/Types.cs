// The enums and structs of ghould_client.h, which explains each field.
using System;
using System.Runtime.InteropServices;

namespace Ghould
{
    public enum Frame { Gltf, Unity, Unreal }
    public enum Status { Connecting, Playing, Reconnecting, Ended }
    public enum Gait { Walk, Sprint, Crouch }
    [Flags] public enum Buttons { None = 0, Shoot = 1, Strike = 2, Use = 4, Toss = 8 }
    public enum Role { Player, Monster, Bystander, Door, Camera, Alarm, Projectile, Thing }
    public enum EventKind { Spawn, Death, Leave, Animation, Cue, Damage, Radio, Alert }

    public struct Vector
    {
        public float X, Y, Z;

        public Vector(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    public struct Options
    {
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Address, Name, Secret;
        public Frame Frame;
    }

    public struct Request
    {
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Token, Match, Level;
    }

    public struct PlayerInput
    {
        public Vector Move, Aim;
        public Gait Gait;
        public Buttons Buttons;
        public float Voice;
    }

    public struct Entity
    {
        public uint Id;
        public Role Role;
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Type, Clip;
        public float ClipTime, ClipSpeed;
        public Vector Position, Velocity, Forward;
        public float Yaw, Radius, Height;
        public uint Health, MaxHealth;
    }

    public struct GameEvent
    {
        public EventKind Kind;
        public uint Tick, Subject, Other, Amount;
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    }

    public struct Door
    {
        public uint Id;
        public Vector Position, Forward;
        public float Width, Height;
        public bool IsOpen;
    }

    public struct Session
    {
        public string LevelName, MatchName, Secret;
        public ulong LevelHash;
        public int TickRate;
    }

    public struct LinkQuality
    {
        public float RttMs, JitterMs, LossPercent, DelayMs;
        public float SnapshotsPerSecond, BytesPerSecond, PredictionError, SilenceMs;
    }

    /// <summary>A copy, which may be kept.</summary>
    public struct Picture
    {
        public double Tick;
        public Entity[] Entities;
        public GameEvent[] Events;
        public Door[] Doors;
        public uint Player;
        public int AlertLevel;
    }

    public sealed class GhouldException : Exception
    {
        public GhouldException(string message) : base(message) { }
    }
}
